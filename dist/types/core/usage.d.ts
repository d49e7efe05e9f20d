/** The tokens of one call. Each other count is a part of the first two. */
export interface Usage {
    /** All that the model read, its cache and its own tools' results included. */
    input: number;
    /** All that it wrote, its reasoning included. */
    output: number;
    cacheRead?: number;
    cacheWrite?: number;
    audioInput?: number;
    audioCacheRead?: number;
    audioOutput?: number;
    imageOutput?: number;
}
/** One call of a model. */
export interface ModelUse {
    /** The name by which it was called. Empty if the agent does not tell. */
    model: string;
    /** The name under which it answered. */
    version?: string;
    usage?: Usage;
}
/** Stands for any calls that an agent may have made without telling of them. */
export declare const UNTOLD_USE: ModelUse;
/** A config's own prices by model, in dollars for a million tokens. */
export type Prices = Record<string, {
    input: number;
    output: number;
    cacheRead: number;
    cacheWrite: number;
}>;
