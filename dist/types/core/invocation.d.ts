import type { Json, JsonObject } from '../lib/json.ts';
import type { Content, FunctionCall, FunctionResponse, Part } from './content.ts';
import type { Rubric } from './scenario.ts';
import type { ModelUse } from './usage.ts';
export interface ModalityCount {
    modality?: string;
    tokenCount?: number;
}
export interface UsageMetadata {
    promptTokenCount?: number;
    cachedContentTokenCount?: number;
    toolUsePromptTokenCount?: number;
    candidatesTokenCount?: number;
    thoughtsTokenCount?: number;
    totalTokenCount?: number;
    /** The part of the prompt that was written to a cache. Gemini has no such count. */
    cacheCreationTokenCount?: number;
    promptTokensDetails?: ModalityCount[];
    cacheTokensDetails?: ModalityCount[];
    candidatesTokensDetails?: ModalityCount[];
}
export interface InvocationEvent {
    author: string;
    content?: Content;
    groundingMetadata?: JsonObject;
    usageMetadata?: UsageMetadata;
    modelVersion?: string;
    /** The event happened inside a tool, such as an `AgentTool`, where `adk eval` does not look. */
    nested?: true;
    /** ADK has no message for this. It stands for a call that no model made, or for something else that the user was shown. */
    implied?: true;
    /** The turn's `finalResponse` was given here. As in ADK, the event keeps its content only if that has a call or a result. */
    isAnswer?: true;
    /** Set for agents that run beside others. */
    branch?: string;
    /** The graph's node that ran, and what it handed on. */
    node?: {
        name: string;
        output?: Json;
    };
    /** A call as its tool got it, where that may differ from what the model asked for. */
    ranWith?: FunctionCall;
    /** The ids of the calls here that wait for the user's response. */
    longRunningToolIds?: string[];
    /** Why the model stopped before the end of this message. */
    cutOff?: string;
    /** The fields of the event that adk-gate does not understand. */
    unread?: string[];
}
/** All that happened in a turn, in order. */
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
    /** Known for an ADK agent in a folder. */
    modelCalls?: number;
    /** Known for the same. It has every reply that was paid for or replayed, also those that became no event. */
    modelUses?: ModelUse[];
}
/** How ADK has a model deliver an `output_schema`'s answer. The agent has done nothing by it. */
export declare const SET_MODEL_RESPONSE = "set_model_response";
/** ADK's own tools for steering a run. A canned answer would leave the steering undone. */
export declare const STEERING_TOOLS: Set<string>;
/** The tool calls of a turn, in order. */
export declare const getAllToolCalls: (data: IntermediateData | undefined) => FunctionCall[];
/** A call together with the event that it was made in. */
export interface MadeCall extends FunctionCall {
    event: InvocationEvent;
}
export declare const callsIn: (turn: Invocation) => MadeCall[];
/** Every call of a turn, with those by which ADK asks the user. */
export declare function callsAndRequestsIn({ intermediateData }: Invocation): MadeCall[];
/** The calls that the agent asked the user to approve. */
export declare const approvalsAskedIn: (turn: Invocation) => FunctionCall[];
/** What the tools of a turn returned, in order. */
export declare const getAllToolResponses: (data: IntermediateData | undefined) => FunctionResponse[];
/** Each tool call of a turn with its response, if it got one. */
export declare function getAllToolCallsWithResponses(data: IntermediateData | undefined): [FunctionCall, FunctionResponse | undefined][];
export declare const withEvents: (turn: Invocation, invocationEvents: InvocationEvent[]) => Invocation;
export declare const withoutNestedEvents: (turn: Invocation) => Invocation;
export declare const isToolTraffic: (part: Part) => boolean;
/** The turn's events with the answer among them. Where its place is not recorded, as in ADK's files, it comes last. */
export declare function eventsWithAnswer({ intermediateData, finalResponse }: Invocation): InvocationEvent[];
