import {
  runReport
} from "./chunk-XD2O7UZI.js";
import "./chunk-6FKZW3FN.js";
import "./chunk-4MYT4VAY.js";
import "./chunk-HXHIO6WL.js";
import "./chunk-5VIIP7F7.js";
import "./chunk-YDD5F7DH.js";
import "./chunk-XD2J5K75.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-WKY5DZWE.js";
import "./chunk-GMGESXUB.js";
import "./chunk-6FUXANGD.js";
import "./chunk-M3SOLSSF.js";
import "./chunk-AMH6EAHL.js";
import "./chunk-HHCQ6XBF.js";
import "./chunk-274ZTVML.js";
import "./chunk-WX7UPXDX.js";
import "./chunk-SS6BTOLM.js";
import "./chunk-FYRELAWK.js";
import "./chunk-3F3K6RSG.js";
import "./chunk-T5KAO4ZJ.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import "./chunk-3IJNIYZ2.js";
import "./chunk-TM753NIR.js";
import "./chunk-ZT6MZSCY.js";
import "./chunk-HUGNIJ7T.js";
import "./chunk-HX7IB6B4.js";
import "./chunk-ACCO7OKI.js";
import "./chunk-Z6D3U4QF.js";
export {
  runReport
};
