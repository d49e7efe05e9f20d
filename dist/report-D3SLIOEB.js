import {
  runReport
} from "./chunk-PQ56UMBP.js";
import "./chunk-V73ATWCN.js";
import "./chunk-ZNNI5E4E.js";
import "./chunk-HXHIO6WL.js";
import "./chunk-TFYGIYCN.js";
import "./chunk-4KUPBCSR.js";
import "./chunk-QNNLT2W4.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-GMGESXUB.js";
import "./chunk-FJMJLQKA.js";
import "./chunk-F3ZOQ7L6.js";
import "./chunk-57OKZKNK.js";
import "./chunk-LKFMFLFP.js";
import "./chunk-5U5L5HHB.js";
import "./chunk-OYGVQFTK.js";
import "./chunk-FYRELAWK.js";
import "./chunk-BX3EE6EV.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import "./chunk-3IJNIYZ2.js";
import "./chunk-TM753NIR.js";
import "./chunk-YT4YHZJ5.js";
import "./chunk-SLMJW5CU.js";
import "./chunk-HX7IB6B4.js";
import "./chunk-ACCO7OKI.js";
import "./chunk-Z6D3U4QF.js";
export {
  runReport
};
