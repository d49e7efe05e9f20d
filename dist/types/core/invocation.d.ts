import type { JsonObject } from '../lib/json.ts';
import type { Content, FunctionCall, FunctionResponse } from './content.ts';
import type { Rubric } from './scenario.ts';
export interface UsageMetadata {
    promptTokenCount?: number;
    cachedContentTokenCount?: number;
    toolUsePromptTokenCount?: number;
    candidatesTokenCount?: number;
    thoughtsTokenCount?: number;
}
export interface InvocationEvent {
    author: string;
    content?: Content;
    groundingMetadata?: JsonObject;
    usageMetadata?: UsageMetadata;
    modelVersion?: string;
    /** The event happened inside a tool, such as an `AgentTool`, where `adk eval` does not look. */
    nested?: true;
}
/** What happened between the user's message and the answer. */
export interface IntermediateData {
    invocationEvents: InvocationEvent[];
}
/** How an agent was set up, as its first model request of a turn shows. */
export interface AgentDetails {
    name: string;
    instructions: string;
    /** Gemini `Tool` objects. */
    toolDeclarations: JsonObject[];
}
/** One turn of a conversation, expected or actual, in the shape that ADK gives it. */
export interface Invocation {
    invocationId: string;
    userContent: Content;
    finalResponse?: Content;
    intermediateData: IntermediateData;
    rubrics?: Rubric[];
    appDetails?: {
        agentDetails: Record<string, AgentDetails>;
    };
    /** Seconds since the epoch. */
    creationTimestamp?: number;
    /** Seconds, as are the next two. Time spent waiting for quota is left out. */
    duration?: number;
    modelDuration?: number;
    toolDuration?: number;
}
/** Calls that ADK makes for its own purposes, and leaves out of every trajectory. */
export declare const isFrameworkCall: ({ name }: {
    name: string;
}) => boolean;
/** ADK's own tools for steering a run. A canned answer would leave the steering undone. */
export declare const STEERING_TOOLS: Set<string>;
/** The tool calls of a turn, in order. */
export declare const getAllToolCalls: (data: IntermediateData | undefined) => FunctionCall[];
/** A call together with the event that it was made in. */
export interface MadeCall extends FunctionCall {
    event: InvocationEvent;
}
export declare const callsIn: ({ intermediateData }: Invocation) => MadeCall[];
/** What the tools of a turn returned, in order. */
export declare const getAllToolResponses: (data: IntermediateData | undefined) => FunctionResponse[];
/** Each tool call of a turn with its response, if it got one. */
export declare function getAllToolCallsWithResponses(data: IntermediateData | undefined): [FunctionCall, FunctionResponse | undefined][];
/** The turn as `adk eval` would have seen it. */
export declare const withoutNestedEvents: (turn: Invocation) => Invocation;
