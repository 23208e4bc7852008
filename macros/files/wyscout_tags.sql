{% macro wyscout_tags() %}
    {{ return({
        'goal': 101, 'own_goal': 102, 'left_foot': 401, 'right_foot': 402, 'head_or_body': 403,
        'take_on_left': 503, 'take_on_right': 504, 'lost': 701, 'won': 703, 'high': 801,
        'through': 901, 'fair_play': 1001, 'missed_ball': 1302, 'interception': 1401, 'sliding': 1601,
        'red': 1701, 'yellow': 1702, 'second_yellow': 1703, 'accurate': 1801,
        'not_accurate': 1802, 'counter_attack': 1901, 'blocked': 2101,
    }) }}
{% endmacro %}
