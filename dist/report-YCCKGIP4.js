import {
  runReport
} from "./chunk-DTZJ6OCR.js";
import "./chunk-RTRIOCMD.js";
import "./chunk-B5EWQCJ2.js";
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
import "./chunk-GMGESXUB.js";
import "./chunk-WG54ALHK.js";
import "./chunk-MKGYQZGN.js";
import "./chunk-OKPZYEDM.js";
import "./chunk-FYRELAWK.js";
import "./chunk-L4SKAEEJ.js";
import "./chunk-5RWB2MJK.js";
import "./chunk-TM753NIR.js";
import "./chunk-2UDMXXJJ.js";
import "./chunk-2MDGNZTV.js";
import "./chunk-PZSEFPCE.js";
import "./chunk-BHQH4KYL.js";
import "./chunk-HX7IB6B4.js";
import "./chunk-ZCES6RB2.js";
import "./chunk-Z6D3U4QF.js";
export {
  runReport
};
