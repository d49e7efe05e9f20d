import type { Content, FunctionCall, FunctionResponse } from '../core/content.ts';
import type { IntermediateData } from '../core/invocation.ts';
/** The tool calls of a turn, in order. */
export declare const getAllToolCalls: (data: IntermediateData) => FunctionCall[];
/** What the tools of a turn returned, in order. */
export declare const getAllToolResponses: (data: IntermediateData) => FunctionResponse[];
/** Each tool call of a turn with its response, if it got one. */
export declare const getAllToolCallsWithResponses: (data: IntermediateData) => [FunctionCall, FunctionResponse | undefined][];
/** The text that a user would see: thoughts are left out, and parts are joined by newlines. No message gives ''. */
export declare function getText(message: Content | undefined): string;
