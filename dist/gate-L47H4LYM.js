import {
  runGate
} from "./chunk-ATXN5TL3.js";
import "./chunk-2WJ5V2R7.js";
import "./chunk-PSPOXQEH.js";
import "./chunk-HG7W4DUE.js";
import "./chunk-KDMGGBBE.js";
import "./chunk-UJMHDRHD.js";
import "./chunk-FLCER3BQ.js";
import "./chunk-7OOJNVMK.js";
import "./chunk-CEQBYYKN.js";
import "./chunk-63KFQZF5.js";
import "./chunk-H7TP4COP.js";
import "./chunk-TFL7N7WZ.js";
import "./chunk-V25AUE6G.js";
import "./chunk-A6ZO225J.js";
import "./chunk-UAUXNGVX.js";
import "./chunk-JH5XPA4X.js";
import "./chunk-VVQQBEUN.js";
import "./chunk-BM3HLIFE.js";
import "./chunk-HBPPZM4O.js";
import "./chunk-MLKGABMK.js";
export {
  runGate
};
