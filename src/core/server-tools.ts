/** ADK's names for the tools that the model's server runs, and whose every use shows in the model's reply. */
export const SERVER_TOOLS = {
  search: 'google_search',
  enterpriseSearch: 'enterprise_web_search',
  maps: 'google_maps',
  dataStore: 'vertex_ai_search',
  code: 'code_execution',
}

/** A search of a RAG corpus shows under this name, whatever the agent calls its tool. */
export const RAG_RETRIEVAL = 'vertex_rag_retrieval'
