// src/core/server-tools.ts
var SERVER_TOOLS = {
  search: "google_search",
  enterpriseSearch: "enterprise_web_search",
  maps: "google_maps",
  dataStore: "vertex_ai_search",
  code: "code_execution"
};

export {
  SERVER_TOOLS
};
