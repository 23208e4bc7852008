{% macro pass_types() -%}
    ('pass', 'cross', 'throw_in', 'goalkick', 'freekick_short', 'freekick_crossed', 'corner_short', 'corner_crossed')
{%- endmacro %}


{#- The columns by which passes count as alike. -#}
{% macro pass_cell() -%}
    type_name, pass_kind, is_header, zone, direction, follows_opponent
{%- endmacro %}


{#- What `team_match_stats` and `team_styles` give both for a team and against it. -#}
{% macro team_measures() %}
    {{ return([
        'goals', 'shots', 'xg', 'npxg', 'passes', 'passes_completed', 'directness', 'crosses',
        'corners', 'deep_completions', 'high_regains',
        'settled_play_xg', 'transition_xg', 'set_piece_xg',
        'vaep_value', 'build_up_vaep', 'progression_vaep', 'final_third_vaep', 'transition_vaep',
        'set_piece_vaep', 'left_vaep', 'centre_vaep', 'right_vaep',
    ]) }}
{% endmacro %}


{#- A count is 0 only in a match whose events show that the provider records such things. -#}
{% macro zero_if_recorded(count, evidence) -%}
    if(max({{ evidence }}) over in_match > 0, coalesce({{ count }}, 0), null)::integer
{%- endmacro %}
