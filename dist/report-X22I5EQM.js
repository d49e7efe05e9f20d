import {
  runReport
} from "./chunk-C4EELUGA.js";
import "./chunk-6LRQQ2QP.js";
import "./chunk-XIJTII6L.js";
import "./chunk-HXHIO6WL.js";
import "./chunk-VOPSUWNH.js";
import "./chunk-3LAXFEV3.js";
import "./chunk-NZQODIE6.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-GMGESXUB.js";
import "./chunk-LKLB2BUO.js";
import "./chunk-GGSPYTXA.js";
import "./chunk-OVG57OBN.js";
import "./chunk-5U5L5HHB.js";
import "./chunk-OYGVQFTK.js";
import "./chunk-FYRELAWK.js";
import "./chunk-BX3EE6EV.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-L4SKAEEJ.js";
import "./chunk-LKFMFLFP.js";
import "./chunk-TM753NIR.js";
import "./chunk-2UDMXXJJ.js";
import "./chunk-YT4YHZJ5.js";
import "./chunk-SLMJW5CU.js";
import "./chunk-HX7IB6B4.js";
import "./chunk-ACCO7OKI.js";
import "./chunk-Z6D3U4QF.js";
export {
  runReport
};
