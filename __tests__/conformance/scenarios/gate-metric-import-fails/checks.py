import comfort_tables_not_installed


def comfort(eval_metric, actual_invocations, expected_invocations, conversation_scenario):
    return comfort_tables_not_installed.judge(actual_invocations)
