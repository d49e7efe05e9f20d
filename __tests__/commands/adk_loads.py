"""Reads a list of paths, and prints what ADK's own loaders find in each file."""

import json
import sys

from google.adk.evaluation.eval_case import get_all_tool_calls
from google.adk.evaluation.eval_config import get_evaluation_criteria_or_default
from google.adk.evaluation.local_eval_sets_manager import load_eval_set_from_file


def read(path):
    if path.endswith("config.json"):
        return list(get_evaluation_criteria_or_default(path).criteria)
    return {
        case.eval_id: [
            [
                turn.user_content.parts[0].text,
                turn.final_response and turn.final_response.parts[0].text,
                *([call.name, call.args] for call in get_all_tool_calls(turn.intermediate_data)),
            ]
            for turn in case.conversation
        ]
        for case in load_eval_set_from_file(path, "set").eval_cases
    }


print(json.dumps([read(path) for path in json.load(sys.stdin)]))
