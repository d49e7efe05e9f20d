// src/options/other-jobs.ts
var OTHER_JOBS = { compare: "compares", audit: "audits", calibrate: "calibrates" };

export {
  OTHER_JOBS
};
