import {
  sessionSourceAt,
  sessionsInFolder
} from "./chunk-WATPVQ5D.js";
import "./chunk-NVH6INNC.js";
import "./chunk-YGFORSRB.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import "./chunk-LV3CQKP4.js";
import "./chunk-TM753NIR.js";
import "./chunk-AJQJHXPE.js";
import "./chunk-I4S5G36R.js";
import "./chunk-NUTUI7WN.js";
import "./chunk-Z6D3U4QF.js";
export {
  sessionSourceAt,
  sessionsInFolder
};
