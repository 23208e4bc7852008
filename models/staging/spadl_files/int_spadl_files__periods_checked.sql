{{ config(meta={'partition_by': 'match_id'}) }}

with

events as (

    select * from {{ ref('stg_spadl_files__events') }}

),

period_rules as (

    select * from {{ ref('period_rules') }}

),

-- Shots, corners and a keeper's restarts show which way a side plays, and so do passes in bulk.
halves as (

    select
        file,
        match_id,
        period_id,
        team_id,
        count(*) as actions,
        min(time_seconds) as first_seconds,
        max(time_seconds) as last_seconds,
        count_if(
            least(start_x, end_x, start_y, end_y) < -2
            or greatest(start_x, end_x) > 107 or greatest(start_y, end_y) > 70
        ) as off_pitch,
        max(greatest(start_x, end_x)) as longest_x,
        max(greatest(start_y, end_y)) as widest_y,
        count_if(type_name like 'shot%' or type_name like 'corner%') as strikes,
        count_if(type_name = 'throw_in') as throw_ins,
        coalesce(sum(case
            when result_name = 'owngoal' or period_id = 5 then 0
            when type_name like 'shot%' then if(greatest(start_x, end_x) < 52.5, -1, 1)
            when type_name like 'corner%' then sign(start_x - 52.5)
            when type_name in ('goalkick', 'keeper_claim', 'keeper_pick_up')
                then sign(52.5 - start_x)
        end), 0) as landmark_votes,
        count_if(type_name = 'pass') as passes,
        avg(end_x - start_x) filter (where type_name = 'pass') as progress,
        stddev(end_x - start_x) filter (where type_name = 'pass') / sqrt(passes) as progress_error,
        case
            when passes >= 20 and progress > 0 then 1
            when passes >= 20 and progress < -3 * progress_error then -1
            else 0
        end as pass_vote

    from events
    group by all

),

-- A pitch is too large if play overruns ours, and too small if play never gets near its edge.
on_our_pitch as (

    select * from halves
    window in_match as (partition by file, match_id)
    qualify {{ refuse_if(
        'sum(off_pitch) over in_match > greatest(0.02 * sum(actions) over in_match, 2)'
        ~ ' or max(longest_x) over in_match <= 2 and sum(actions) over in_match >= 20'
        ~ ' or max(longest_x) over in_match <= 101 and sum(strikes) over in_match >= 15'
        ~ ' or max(widest_y) over in_match <= 64 and sum(throw_ins) over in_match >= 20',
        '{}: in match {}, x reaches {:.1f} and y {:.1f}. Positions must be metres from a corner '
        ~ 'of a pitch of 105 by 68, so rescale them.',
        'file', 'match_id', 'max(longest_x) over in_match', 'max(widest_y) over in_match'
    ) }}

),

checked as (

    select
        *,
        landmark_votes + pass_vote as votes,
        -- socceraction has the away side play toward x = 0 throughout, and a camera has the sides
        -- change ends. So a half goes with the rest of the match, unless it is clear by itself.
        if(abs(votes) >= 3, votes, sum(votes) over by_side) < 0
        and sum(actions) over by_side >= 5 and period_id < 5 as is_turned

    from on_our_pitch
    window
        by_side as (partition by match_id, team_id),
        in_period as (partition by file, match_id, period_id)
    qualify
        {{ refuse_if(
            'count_if(actions >= 20) over in_period > 2',
            '{}: match {} has more than two teams. Give each match a game_id of its own.',
            'file', 'match_id'
        ) }}

),

periods as (

    select
        match_id,
        period_id,
        min(file) as file,
        min(first_seconds) as first_seconds,
        max(last_seconds) as last_seconds,
        list(team_id order by team_id) filter (where is_turned) as turned_team_ids

    from checked
    group by all

)

-- A clock that runs on starts near 45:00, or wherever the first half ended. One that starts
-- somewhat late is taken to be out only if a whole period still follows.
select
    periods.match_id,
    periods.period_id,
    periods.file,
    periods.turned_team_ids,
    case
        when periods.first_seconds - 60 * rules.starts_at_minute between 0 and 30
            then 60 * rules.starts_at_minute
        when periods.period_id > 1 and periods.first_seconds > 60 * rules.starts_at_minute - 60
            then periods.first_seconds
        when periods.first_seconds > 120
            and periods.last_seconds - periods.first_seconds >= 60 * rules.regular_minutes - 60
            then periods.first_seconds
        -- A shoot-out has no rules, and its times do not count.
        when periods.period_id = 5 then periods.first_seconds
        else 0
    end as clock_offset,
    periods.last_seconds - clock_offset as length_seconds
from periods
left join period_rules as rules on periods.period_id = rules.period_id
