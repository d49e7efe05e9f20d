import {
  evaluateAgent,
  runEval
} from "./chunk-EYMQ5JP7.js";
import "./chunk-73P5QJGB.js";
import "./chunk-RTRIOCMD.js";
import "./chunk-XZ6AXKGH.js";
import "./chunk-H6C6BJWA.js";
import "./chunk-B5EWQCJ2.js";
import "./chunk-ZR44TRFA.js";
import "./chunk-6S6PE7IT.js";
import "./chunk-PSPNY7MZ.js";
import "./chunk-AGC7DHAD.js";
import "./chunk-HXHIO6WL.js";
import "./chunk-I3K6COS5.js";
import "./chunk-PHHGOVDO.js";
import "./chunk-YLSYYZTM.js";
import "./chunk-UGGTBNNT.js";
import "./chunk-NLSPQDTE.js";
import "./chunk-AFGLE7LV.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-W4RJAQZZ.js";
import "./chunk-ET2AUQGF.js";
import "./chunk-GMGESXUB.js";
import "./chunk-YXAAUNLK.js";
import "./chunk-FGHFWN5R.js";
import "./chunk-WG54ALHK.js";
import "./chunk-MKGYQZGN.js";
import "./chunk-OKPZYEDM.js";
import "./chunk-FYRELAWK.js";
import "./chunk-XY52CHAD.js";
import "./chunk-L4SKAEEJ.js";
import "./chunk-PLQ2SH7R.js";
import "./chunk-LBE6PWQP.js";
import "./chunk-5RWB2MJK.js";
import "./chunk-H3RNBJ6V.js";
import "./chunk-TM753NIR.js";
import "./chunk-2UDMXXJJ.js";
import "./chunk-MADMWEBO.js";
import "./chunk-5QC6NZTN.js";
import "./chunk-2MDGNZTV.js";
import "./chunk-PZSEFPCE.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-BHQH4KYL.js";
import "./chunk-HX7IB6B4.js";
import "./chunk-ZCES6RB2.js";
import "./chunk-Z6D3U4QF.js";
export {
  evaluateAgent,
  runEval
};
