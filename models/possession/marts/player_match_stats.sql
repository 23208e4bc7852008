{{ config(meta={'partition_by': 'match_id'}) }}

with

appearances as (

    select * from {{ ref('appearances') }}

),

sides as (

    select * from {{ ref('int_possession__sides') }}

),

actions as not materialized (

    select * from {{ ref('int_possession__counted_actions') }}

),

passes as (

    select * from {{ ref('passes') }}

),

shots as (

    select * from {{ ref('shots') }}

),

goals as (

    select * from {{ ref('goals') }}

),

chains as (

    select * from {{ ref('int_possession__chains') }}

),

possessions as (

    select * from {{ ref('possessions') }}

),

duels as (

    select * from {{ ref('duels') }}

),

touches as (

    select * from {{ ref('int_spadl__touches') }}

),

-- Each step counts what a player did in one capacity.
on_ball as (

    select
        actions.match_id,
        actions.player_id,
        count(*) as actions,
        {{ exact_sum('actions.vaep_value') }} as vaep_value,
        {{ exact_sum('actions.offensive_value') }} as offensive_value,
        {{ exact_sum('actions.defensive_value') }} as defensive_value,
        {{ exact_sum("if(actions.family = 'passing', actions.vaep_value, 0)") }} as passing_value,
        {{ exact_sum("if(actions.family = 'carrying', actions.vaep_value, 0)") }} as carrying_value,
        {{ exact_sum("if(actions.family = 'shooting', actions.vaep_value, 0)") }} as shooting_value,
        {{ exact_sum("if(actions.family = 'set_piece', actions.vaep_value, 0)") }}
            as set_piece_value,
        {{ exact_sum("if(actions.family = 'defending', actions.vaep_value, 0)") }}
            as defending_value,
        {{ exact_sum("if(actions.family = 'keeping', actions.vaep_value, 0)") }} as keeping_value,
        count_if(actions.is_pass) as passes,
        count_if(actions.is_completed) as passes_completed,
        {{ exact_sum('passes.expected_completion') }} as expected_passes_completed,
        count_if(actions.is_progressive_pass) as progressive_passes,
        count_if(actions.is_progressive_carry) as progressive_carries,
        count_if(actions.type_name = 'tackle') as tackles,
        count_if(actions.type_name = 'interception') as interceptions,
        count(possessions.possession_id) as recoveries,
        count_if(actions.type_name = 'foul') as fouls

    from actions
    left join passes on actions.match_id = passes.match_id and actions.action_id = passes.action_id
    left join possessions
        on actions.match_id = possessions.match_id
            and actions.action_id = possessions.first_action_id
            and possessions.origin like '%regain'
    group by all

),

as_target as (

    select
        match_id,
        coalesce(receiver_id, fouled_player_id) as player_id,
        count(receiver_id) as passes_received,
        count(fouled_player_id) as fouls_won

    from actions
    group by all

),

as_scorer as (

    select
        match_id,
        player_id,
        count(*) as goals

    from goals
    where not is_own_goal
    group by all

),

as_shooter as (

    select
        match_id,
        player_id,
        count(*) as shots,
        {{ exact_sum('if(is_penalty, 0, xg)') }} as npxg

    from shots
    group by all

),

as_creator as (

    select
        match_id,
        assist_player_id as player_id,
        count_if(is_goal) as assists,
        count(*) as key_passes,
        {{ exact_sum('xg') }} as xa

    from shots
    group by all

),

in_chains as (

    select
        match_id,
        player_id,
        {{ exact_sum('xg') }} as xg_chain,
        {{ exact_sum('if(is_build_up, xg, 0)') }} as xg_buildup

    from chains
    group by all

),

duellists as (

    select
        match_id,
        kind,
        winner_id,
        loser_id,
        unnest([home_player_id, away_player_id]) as player_id

    from duels

),

in_duels as (

    select
        match_id,
        player_id,
        count(*) as duels,
        count_if(player_id = winner_id) as duels_won,
        count_if(player_id = winner_id and kind = 'aerial') as aerials_won,
        count_if(player_id = loser_id and kind = 'aerial') as aerials_lost

    from duellists
    group by all

),

off_ball as (

    select
        match_id,
        player_id,
        count_if(contact = 'pressure') as pressures,
        count_if(contact = 'block') as blocks

    from touches
    where contact in ('pressure', 'block')
    group by all

)

select
    appearances.match_id,
    appearances.player_id,
    appearances.player_name,
    sides.* exclude (sides.match_id, sides.goals),
    appearances.role,
    appearances.is_starter,
    appearances.minutes,
    coalesce(on_ball.actions, 0)::integer as actions,
    coalesce(on_ball.vaep_value, 0) as vaep_value,
    coalesce(on_ball.offensive_value, 0) as offensive_value,
    coalesce(on_ball.defensive_value, 0) as defensive_value,
    coalesce(on_ball.passing_value, 0) as passing_value,
    coalesce(on_ball.carrying_value, 0) as carrying_value,
    coalesce(on_ball.shooting_value, 0) as shooting_value,
    coalesce(on_ball.set_piece_value, 0) as set_piece_value,
    coalesce(on_ball.defending_value, 0) as defending_value,
    coalesce(on_ball.keeping_value, 0) as keeping_value,
    coalesce(as_scorer.goals, 0)::integer as goals,
    coalesce(as_shooter.shots, 0)::integer as shots,
    coalesce(as_shooter.npxg, 0) as npxg,
    coalesce(as_creator.assists, 0)::integer as assists,
    coalesce(as_creator.key_passes, 0)::integer as key_passes,
    coalesce(as_creator.xa, 0) as xa,
    coalesce(in_chains.xg_chain, 0) as xg_chain,
    coalesce(in_chains.xg_buildup, 0) as xg_buildup,
    coalesce(on_ball.passes, 0)::integer as passes,
    coalesce(on_ball.passes_completed, 0)::integer as passes_completed,
    coalesce(on_ball.expected_passes_completed, if(on_ball.passes > 0, null, 0))
        as expected_passes_completed,
    coalesce(as_target.passes_received, 0)::integer as passes_received,
    coalesce(on_ball.progressive_passes, 0)::integer as progressive_passes,
    coalesce(on_ball.progressive_carries, 0)::integer as progressive_carries,
    coalesce(on_ball.tackles, 0)::integer as tackles,
    coalesce(on_ball.interceptions, 0)::integer as interceptions,
    coalesce(on_ball.recoveries, 0)::integer as recoveries,
    coalesce(on_ball.fouls, 0)::integer as fouls,
    coalesce(as_target.fouls_won, 0)::integer as fouls_won,
    -- What a provider does not record is null, and not zero.
    {{ zero_if_recorded('in_duels.duels', 'in_duels.duels') }} as duels,
    {{ zero_if_recorded('in_duels.duels_won', 'in_duels.duels') }} as duels_won,
    {{ zero_if_recorded('in_duels.aerials_won', 'in_duels.aerials_won') }} as aerials_won,
    {{ zero_if_recorded('in_duels.aerials_lost', 'in_duels.aerials_won') }} as aerials_lost,
    {{ zero_if_recorded('off_ball.pressures', 'off_ball.pressures') }} as pressures,
    {{ zero_if_recorded('off_ball.blocks', 'off_ball.blocks') }} as blocks
from appearances
inner join sides on appearances.match_id = sides.match_id and appearances.team_id = sides.team_id
left join on_ball
    on appearances.match_id = on_ball.match_id and appearances.player_id = on_ball.player_id
left join as_target
    on appearances.match_id = as_target.match_id and appearances.player_id = as_target.player_id
left join as_scorer
    on appearances.match_id = as_scorer.match_id and appearances.player_id = as_scorer.player_id
left join as_shooter
    on appearances.match_id = as_shooter.match_id and appearances.player_id = as_shooter.player_id
left join as_creator
    on appearances.match_id = as_creator.match_id and appearances.player_id = as_creator.player_id
left join in_chains
    on appearances.match_id = in_chains.match_id and appearances.player_id = in_chains.player_id
left join in_duels
    on appearances.match_id = in_duels.match_id and appearances.player_id = in_duels.player_id
left join off_ball
    on appearances.match_id = off_ball.match_id and appearances.player_id = off_ball.player_id
window in_match as (partition by appearances.match_id)
