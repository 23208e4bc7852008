{% macro feed_key(id) -%}
    (provider || ':' || nullif({{ id }}, '0'))
{%- endmacro %}


{#- A mark is an Opta qualifier, a Sportec attribute or a kloppy qualifier. -#}
{% macro has_mark() -%}
    list_has_any(map_keys(marks), {{ varargs | map('string') | list }})
{%- endmacro %}


{% macro mark_number(name) -%}
    try_cast(marks['{{ name }}'] as double)
{%- endmacro %}


{#- Opta's qualifiers, by their names in its F24 appendices. -#}
{% macro opta_qualifiers() %}
    {{ return({
        'long_ball': 1, 'cross': 2, 'head_pass': 3, 'through_ball': 4, 'free_kick_taken': 5,
        'corner_taken': 6, 'penalty': 9, 'head': 15, 'right_foot': 20, 'other_body_part': 21,
        'fast_break': 23, 'free_kick_shot': 26, 'own_goal': 28, 'yellow_card': 31,
        'second_yellow': 32, 'red_card': 33, 'left_foot': 72, 'blocked': 82, 'outfield_block': 94,
        'throw_in': 107, 'keeper_throw': 123, 'goal_kick': 124, 'chipped': 155, 'launch': 157,
        'rescinded': 171, 'fair_play': 238, 'direct_corner': 263, 'coach': 283,
    }) }}
{% endmacro %}
