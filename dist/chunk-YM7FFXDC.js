// src/converse/watching.ts
function watchEvent(secrets, { content, actions, output, errorMessage, implied }) {
  if (implied) secrets.noteData(content?.parts?.map(({ functionCall }) => functionCall));
  secrets.noteMessage(content);
  secrets.noteData([actions, output, errorMessage]);
}
function watchSaved(secrets, { turns, state, crash }) {
  for (const { userContent, intermediateData } of turns) {
    secrets.noteMessage(userContent);
    for (const { content } of intermediateData.invocationEvents) secrets.noteMessage(content);
  }
  secrets.noteData([state, crash]);
}

export {
  watchEvent,
  watchSaved
};
