import {
  runEval
} from "./chunk-F4IU4SMW.js";
import "./chunk-CR5GP5OS.js";
import "./chunk-IUOXUNST.js";
import "./chunk-SG5XJHFJ.js";
import "./chunk-LQOSIIJJ.js";
import "./chunk-HXHIO6WL.js";
import "./chunk-ZULR632G.js";
import "./chunk-ARF6JICI.js";
import "./chunk-BZWVT4GG.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-Y3GQ5YS4.js";
import "./chunk-UFF36AU7.js";
import "./chunk-TD4HXGGZ.js";
import "./chunk-46UZEGOV.js";
import "./chunk-BU45SW4A.js";
import "./chunk-GMGESXUB.js";
import "./chunk-ZLLZ5JQK.js";
import "./chunk-TWGL3WH2.js";
import "./chunk-XCJDMKTF.js";
import "./chunk-6FUXANGD.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-6R25II7E.js";
import "./chunk-OHPUSPSA.js";
import "./chunk-4XQVHMLG.js";
import "./chunk-WEOLCVZK.js";
import "./chunk-FYRELAWK.js";
import "./chunk-VMSSEZOK.js";
import "./chunk-A3EVADOZ.js";
import "./chunk-VDJ4ECNP.js";
import "./chunk-BI7P5CXR.js";
import "./chunk-NXGP77QA.js";
import "./chunk-3IJNIYZ2.js";
import "./chunk-DO7QSGCU.js";
import "./chunk-MPQALHWR.js";
import "./chunk-TM753NIR.js";
import "./chunk-IPZY44ZJ.js";
import "./chunk-24QGHNDE.js";
import "./chunk-EMMXFB3I.js";
import "./chunk-HX7IB6B4.js";
import "./chunk-46UC4TEA.js";
import "./chunk-ZTRPPWWT.js";
import "./chunk-Z6D3U4QF.js";
export {
  runEval
};
