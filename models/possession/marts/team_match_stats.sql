{{ config(meta={'partition_by': 'match_id'}) }}

with

sides as (

    select * from {{ ref('int_possession__sides') }}

),

actions as (

    select * from {{ ref('int_possession__counted_actions') }}

),

shots as (

    select * from {{ ref('shots') }}

),

possessions as (

    select * from {{ ref('possessions') }}

),

play as (

    select
        match_id,
        team_id,
        count_if(is_pass)::integer as passes,
        count_if(is_completed)::integer as passes_completed,
        count_if(is_pass and start_x >= 70) as final_third_passes,
        count_if(is_completed and start_x <= 63)::integer as pressable_passes,
        count_if(type_name in ('tackle', 'interception', 'foul') and start_x >= 42)::integer
            as ppda_actions,
        count_if(is_deep_completion)::integer as deep_completions,
        count_if(type_name = 'cross')::integer as crosses,
        count_if(restart_kind = 'corner')::integer as corners,
        {{ exact_sum("if(type_name = 'pass', end_x - start_x, 0)") }} / nullif({{ exact_sum(
            "if(type_name = 'pass', " ~ distance('end_x - start_x', 'end_y - start_y') ~ ", 0)"
        ) }}, 0) as directness,
        {{ exact_sum('vaep_value') }} as vaep_value,
        {{ exact_sum("if(is_in_possession and phase = 'build_up', vaep_value, 0)") }}
            as build_up_vaep,
        {{ exact_sum("if(is_in_possession and phase = 'progression', vaep_value, 0)") }}
            as progression_vaep,
        {{ exact_sum("if(is_in_possession and phase = 'final_third', vaep_value, 0)") }}
            as final_third_vaep,
        {{ exact_sum("if(is_in_possession and phase = 'transition', vaep_value, 0)") }}
            as transition_vaep,
        {{ exact_sum("if(is_in_possession and phase = 'set_piece', vaep_value, 0)") }}
            as set_piece_vaep,
        {{ exact_sum('if(is_in_possession and start_y > 45.33, vaep_value, 0)') }} as left_vaep,
        {{ exact_sum('if(is_in_possession and start_y between 22.67 and 45.33, vaep_value, 0)') }}
            as centre_vaep,
        {{ exact_sum('if(is_in_possession and start_y < 22.67, vaep_value, 0)') }} as right_vaep

    from actions
    group by all

),

chances as (

    select
        match_id,
        team_id,
        count(*)::integer as shots,
        {{ exact_sum('xg') }} as xg,
        {{ exact_sum('if(is_penalty, 0, xg)') }} as npxg,
        {{ exact_sum("if(phase in ('transition', 'set_piece'), 0, xg)") }} as settled_play_xg,
        {{ exact_sum("if(phase = 'transition' and not is_penalty, xg, 0)") }} as transition_xg,
        {{ exact_sum("if(phase = 'set_piece' and not is_penalty, xg, 0)") }} as set_piece_xg,

    from shots
    group by all

),

regains as (

    select
        match_id,
        team_id,
        count_if(origin like '%regain' and start_x >= 65)::integer as high_regains

    from possessions
    group by all

),

-- A side that never shot, or never had the ball, has none of these, and not an unknown number.
totals as (

    select
        sides.match_id,
        sides.team_id,
        sides.goals,
        coalesce(columns(chances.* exclude (chances.match_id, chances.team_id)), 0),  -- noqa: AL03
        coalesce(regains.high_regains, 0) as high_regains,
        play.* exclude (play.match_id, play.team_id)

    from sides
    left join play on sides.match_id = play.match_id and sides.team_id = play.team_id
    left join chances on sides.match_id = chances.match_id and sides.team_id = chances.team_id
    left join regains on sides.match_id = regains.match_id and sides.team_id = regains.team_id

)

select
    sides.* exclude (sides.goals),
    own.passes / nullif(own.passes + other.passes, 0) as possession_share,
    own.final_third_passes / nullif(own.final_third_passes + other.final_third_passes, 0)
        as field_tilt,
    other.pressable_passes as ppda_passes,
    own.pressable_passes as ppda_passes_against,
    other.pressable_passes / nullif(own.ppda_actions, 0) as ppda,
    own.pressable_passes / nullif(other.ppda_actions, 0) as ppda_against,
    {% for measure in team_measures() + ['ppda_actions'] %}
        own.{{ measure }},
        other.{{ measure }} as {{ measure }}_against,
    {% endfor %}
from sides
inner join totals as own on sides.match_id = own.match_id and sides.team_id = own.team_id
inner join totals as other on sides.match_id = other.match_id and sides.opponent_id = other.team_id
