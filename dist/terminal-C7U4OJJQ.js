import {
  printComparison
} from "./chunk-K54NBKWB.js";
import "./chunk-LRPAQ5WA.js";
import "./chunk-HXHIO6WL.js";
import "./chunk-GSHFY35S.js";
import "./chunk-6RDEVCCW.js";
import "./chunk-4PFZ7SMK.js";
import "./chunk-GW6MKQNH.js";
import "./chunk-2NGY4JSD.js";
import "./chunk-FYRELAWK.js";
import "./chunk-QTZP3JEH.js";
import "./chunk-2K7OIVZV.js";
import "./chunk-NFYV7DNE.js";
import "./chunk-7Y7TVDFB.js";
import "./chunk-N7F3RT6L.js";
import "./chunk-HJA3BJCU.js";
import "./chunk-NXGP77QA.js";
import "./chunk-AS6QAKNA.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-S3NH4ES5.js";
import "./chunk-PT355FPT.js";
import "./chunk-HZC7RDCH.js";
import "./chunk-OQWVO2GS.js";
import "./chunk-5EVCSDSC.js";
import "./chunk-TM753NIR.js";
import "./chunk-HB6LXUBY.js";
import "./chunk-Z6D3U4QF.js";
export {
  printComparison
};
