import type { JsonObject } from '../lib/json.ts';
export interface FunctionCall {
    id?: string;
    name: string;
    args: JsonObject;
}
export interface FunctionResponse {
    id?: string;
    name: string;
    response?: JsonObject;
    /** Files that the tool returned. */
    parts?: Part[];
}
/** A part of a Gemini message. Kinds that no metric reads are carried along under their own keys. */
export interface Part {
    text?: string;
    thought?: boolean;
    functionCall?: FunctionCall;
    functionResponse?: FunctionResponse;
    inlineData?: {
        mimeType?: string;
        data?: string;
    };
    fileData?: {
        mimeType?: string;
        fileUri?: string;
    };
    executableCode?: {
        language?: string;
        code?: string;
    };
    codeExecutionResult?: {
        outcome?: string;
        output?: string;
    };
}
export interface Content {
    role?: string;
    parts: Part[];
}
/** The text that a user would see: thoughts are left out, and parts are joined by newlines. */
export declare const getText: (content: Content | undefined) => string;
export declare const textContent: (role: 'user' | 'model', text: string) => Content;
