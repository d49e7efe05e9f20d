// src/commands/compare/request.ts
function compareRequest(options, lists) {
  const { agent: agents, evalset: evalsets, ref, model, results } = lists;
  const refuse = (message) => options.mistakes.push({ severity: "error", message });
  if (results.length > 0) {
    if ([agents, evalsets, ref, model].flat().length > 0)
      refuse(
        'With "results" nothing is run, so an agent, eval set, model or ref would be ignored. Leave them out.'
      );
    return { ...options, saved: results };
  }
  const choices = [
    ...(agents.length > 1 ? agents : []).map((value) => ({ kind: "agent", value })),
    ...ref.map((value) => ({ kind: "ref", value })),
    ...model.map((value) => ({ kind: "model", value }))
  ];
  if (agents.length === 0) refuse('No agent is named. Set "agent" to its folder, file or URL.');
  else if (choices.length === 0)
    refuse('There is nothing to compare. Set "model" or "ref", or name a second "agent".');
  return { ...options, agent: agents[0] ?? "", evalsets, choices };
}

export {
  compareRequest
};
