// src/verdict/flakiness.ts
var Z_95 = 1.959963984540054;
function flakiness({ runs }) {
  const passed = runs.filter(({ status }) => status === "PASSED").length;
  const failed = runs.filter(({ status }) => status === "FAILED").length;
  if (passed === 0 || failed === 0) return void 0;
  const decided = passed + failed;
  const weight = decided + Z_95 ** 2;
  const centre = (passed + Z_95 ** 2 / 2) / weight;
  const margin = Z_95 * Math.sqrt(passed * failed / decided + Z_95 ** 2 / 4) / weight;
  return { passed, decided, interval: [centre - margin, centre + margin] };
}

export {
  flakiness
};
