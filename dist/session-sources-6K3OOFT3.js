import {
  sessionSourceAt,
  sessionsInFolder
} from "./chunk-PC4IZMSD.js";
import "./chunk-QGPO4W2D.js";
import "./chunk-QD2M6V7M.js";
import "./chunk-PT355FPT.js";
import "./chunk-HZC7RDCH.js";
import "./chunk-OQWVO2GS.js";
import "./chunk-5EVCSDSC.js";
import "./chunk-LV3CQKP4.js";
import "./chunk-TM753NIR.js";
import "./chunk-HB6LXUBY.js";
import "./chunk-Z6D3U4QF.js";
export {
  sessionSourceAt,
  sessionsInFolder
};
