import {
  mergeSaved
} from "./chunk-YEDA24WC.js";
import "./chunk-PSPOXQEH.js";
import "./chunk-PHVAR2SI.js";
import "./chunk-KDMGGBBE.js";
import "./chunk-UJMHDRHD.js";
import "./chunk-O46M6DFL.js";
import "./chunk-FLCER3BQ.js";
import "./chunk-YKP4N2YD.js";
import "./chunk-O3UHUGS4.js";
import "./chunk-R5TSEVKG.js";
import "./chunk-7OOJNVMK.js";
import "./chunk-QAK6XZIC.js";
import "./chunk-CEQBYYKN.js";
import "./chunk-63KFQZF5.js";
import "./chunk-H7TP4COP.js";
import "./chunk-TFL7N7WZ.js";
import "./chunk-V25AUE6G.js";
import "./chunk-EURPQ7PY.js";
import "./chunk-A6ZO225J.js";
import "./chunk-4Y2AZZ3U.js";
import "./chunk-UAUXNGVX.js";
import "./chunk-6QQ653QC.js";
import "./chunk-TDPI6PXG.js";
import "./chunk-IPZY44ZJ.js";
import "./chunk-TPFAUJZM.js";
import "./chunk-JH5XPA4X.js";
import "./chunk-VVQQBEUN.js";
import "./chunk-BM3HLIFE.js";
import "./chunk-HBPPZM4O.js";
import "./chunk-MLKGABMK.js";
export {
  mergeSaved
};
