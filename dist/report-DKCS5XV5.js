import {
  runReport
} from "./chunk-X63NGC5A.js";
import "./chunk-CR5GP5OS.js";
import "./chunk-SG5XJHFJ.js";
import "./chunk-HXHIO6WL.js";
import "./chunk-ZULR632G.js";
import "./chunk-ARF6JICI.js";
import "./chunk-BZWVT4GG.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-BU45SW4A.js";
import "./chunk-GMGESXUB.js";
import "./chunk-6FUXANGD.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-6R25II7E.js";
import "./chunk-OHPUSPSA.js";
import "./chunk-4XQVHMLG.js";
import "./chunk-WEOLCVZK.js";
import "./chunk-FYRELAWK.js";
import "./chunk-VMSSEZOK.js";
import "./chunk-A3EVADOZ.js";
import "./chunk-NXGP77QA.js";
import "./chunk-3IJNIYZ2.js";
import "./chunk-TM753NIR.js";
import "./chunk-EMMXFB3I.js";
import "./chunk-HX7IB6B4.js";
import "./chunk-46UC4TEA.js";
import "./chunk-ZTRPPWWT.js";
import "./chunk-Z6D3U4QF.js";
export {
  runReport
};
