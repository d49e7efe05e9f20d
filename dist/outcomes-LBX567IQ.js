import {
  outcomesOf,
  reportOf
} from "./chunk-WLG5YXAT.js";
import "./chunk-UO6XSB3C.js";
import "./chunk-3SFKEFDZ.js";
import "./chunk-4B22L4LA.js";
import "./chunk-WABZDRL7.js";
import "./chunk-Q2Q3PUQB.js";
import "./chunk-NBDPBDPF.js";
import "./chunk-DVQH7PRT.js";
import "./chunk-WZW34PB3.js";
import "./chunk-NJEFH3IL.js";
import "./chunk-52JZU4FW.js";
import "./chunk-YHIYA6ID.js";
import "./chunk-3QT2SQOP.js";
import "./chunk-75IIMJOJ.js";
import "./chunk-LNLC6BHV.js";
import "./chunk-5235OBWG.js";
import "./chunk-FYRELAWK.js";
import "./chunk-LOYZPQOG.js";
import "./chunk-VMPHYUWP.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import "./chunk-TM753NIR.js";
import "./chunk-Q4ZTR7KJ.js";
import "./chunk-4JJOY5XN.js";
import "./chunk-AJQJHXPE.js";
import "./chunk-I4S5G36R.js";
import "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import "./chunk-NUTUI7WN.js";
import "./chunk-Z6D3U4QF.js";
export {
  outcomesOf,
  reportOf
};
