import type { JsonObject } from '../lib/json.ts';
/** A yes-or-no property that a judge checks. `type` says which rubric metric judges it. */
export interface Rubric {
    rubricId: string;
    rubricContent: {
        textProperty: string;
    };
    description?: string;
    type?: string;
}
export interface UserBehavior {
    name: string;
    description: string;
    behaviorInstructions: string[];
    violationRubrics: string[];
}
export interface UserPersona {
    id: string;
    description: string;
    behaviors: UserBehavior[];
}
/** What a simulated user sets out to do. */
export interface ConversationScenario {
    startingPrompt: string;
    conversationPlan: string;
    userPersona?: UserPersona;
}
/** A config's `user_simulator_config`. */
export interface SimulatorSettings {
    model?: string;
    /** A Gemini `GenerateContentConfig`. */
    modelConfiguration?: JsonObject;
    /** The opening message counts as one; -1 means no limit. */
    maxAllowedInvocations: number;
    includeFunctionCalls: boolean;
    customInstructions?: string;
}
/** A rubric as a judge is asked about it. */
export interface RubricText {
    id: string;
    text: string;
}
