create temp view their_players as from read_csv(getvariable('published') || '/players.csv');
create temp view their_teams as from read_csv(getvariable('published') || '/teams.csv');

-- Per minute, for players with 900 minutes. `total` is ours over theirs.
with seasons as (
    select competition_id, player_id, sum(columns(
        '^(minutes|assists|key_passes|npxg|xa|xg_.*|passes_received|progressive_passes|fouls_won|aerials_won|recoveries)$'
    ))
    from player_match_stats group by all
), pairs as (
    select competition_id, minutes, unnest([
        {measure: 'key passes', ours: key_passes, theirs: understat_key_passes, their_minutes: understat_minutes},
        {measure: 'assists', ours: assists, theirs: understat_assists, their_minutes: understat_minutes},
        {measure: 'xA', ours: xa, theirs: understat_xa, their_minutes: understat_minutes},
        {measure: 'npxG', ours: npxg, theirs: understat_npxg, their_minutes: understat_minutes},
        {measure: 'xG chain', ours: xg_chain, theirs: understat_xg_chain, their_minutes: understat_minutes},
        {measure: 'xG build-up', ours: xg_buildup, theirs: understat_xg_buildup, their_minutes: understat_minutes},
        {measure: 'passes received', ours: passes_received, theirs: fbref_passes_received, their_minutes: fbref_minutes},
        {measure: 'progressive passes', ours: progressive_passes, theirs: fbref_progressive_passes, their_minutes: fbref_minutes},
        {measure: 'fouls won', ours: fouls_won, theirs: fbref_fouled, their_minutes: fbref_minutes},
        {measure: 'aerials won', ours: aerials_won, theirs: fbref_aerials_won, their_minutes: fbref_minutes},
        {measure: 'recoveries', ours: recoveries, theirs: fbref_ball_recoveries, their_minutes: fbref_minutes}
    ], recursive := true)
    from seasons join their_players using (competition_id, player_id)
)
select measure, competition_id, count(*) as players,
    corr(ours / minutes, theirs / their_minutes) as r, sum(ours) / sum(theirs) as total
from pairs where minutes >= 900 and their_minutes >= 900 and theirs is not null
group by all order by all;

with seasons as (
    select competition_id, team_id,
        sum(ppda_passes) / sum(ppda_actions) as ours,
        sum(understat_ppda_passes) / sum(understat_ppda_actions) as theirs
    from team_match_stats join their_teams using (competition_id, match_id, team_id) group by all
), pressing as (
    select competition_id, corr(ours, theirs) as season_ppda_r, avg(ours) / avg(theirs) as ppda_total
    from seasons group by all
)
select pressing.*,
    corr(npxg, understat_npxg) as match_npxg_r, sum(npxg) / sum(understat_npxg) as npxg_total,
    corr(deep_completions, understat_deep_completions) as deep_r,
    sum(deep_completions) / sum(understat_deep_completions) as deep_total
from team_match_stats join their_teams using (competition_id, match_id, team_id)
join pressing using (competition_id) group by all order by 1;

select provider, competition_name, min(n) as fewest_possessions, avg(n) as mean, max(n) as most,
    avg((n between 150 and 260)::int) as from_150_to_260
from (select match_id, count(*) as n from possessions group by all) join matches using (match_id)
group by all order by all;

-- What is inferred, beside what StatsBomb says.
with raw as (
    select id as original_event_id, 'statsbomb:' || possession_team.id as their_team_id
    from read_json(
        getvariable('statsbomb') || '/events/*',
        columns = {id: 'varchar', possession_team: 'struct(id varchar)'}
    )
), sides as (
    select competition_name, avg((is_in_possession = (team_id = their_team_id))::int) as same_side
    from actions join raw using (original_event_id) join matches using (match_id) group by all
)
select sides.*, avg((inferred_receiver_id is not distinct from given_receiver_id)::int) as same_receiver
from int_spadl__touches join matches using (match_id) join sides using (competition_name)
where given_receiver_id is not null group by all order by 1;

-- AUROC, by ranks.
with scored as (
    unpivot (select is_goal, xg, provider_xg, provider_xg > 0.6 as is_big from shots
        where provider_xg is not null and not is_penalty)
    on xg, provider_xg into name model value chance
), ranked as (
    select *, rank() over (partition by model order by chance) as place from scored
)
select model, count(*) as shots, count_if(is_goal) as goals,
    (avg(place) filter (is_goal) - (goals + 1) / 2) / (shots - goals) as auroc,
    avg(chance) filter (is_big) as mean_where_provider_over_60,
    avg(is_goal::int) filter (is_big) as scored_there
from ranked group by all order by 1;

select provider, avg(is_completed::int) as completed, avg(expected_completion) as expected,
    avg((is_completed::int - expected_completion) ** 2) / var_pop(is_completed::int) as normalised_brier
from passes join matches using (match_id) group by all order by 1;

-- Each team measure, on the matches that two providers cover.
with measures as (
    unpivot (
        select real_match_id, provider, team_name,
            columns(lambda name: name in (
                'possession_share', 'field_tilt', 'ppda', 'shots', 'npxg', 'passes', 'directness', 'crosses',
                'corners', 'deep_completions', 'high_regains', 'vaep_value'
            ) or regexp_matches(name, '_(xg|vaep)$'))::double
        from team_match_stats join (select match_id, real_match_id, provider from matches) using (match_id)
    ) on columns(* exclude (real_match_id, provider, team_name)) into name measure value amount
)
select measure, count(*) as sides, corr(one.amount, other.amount) as r,
    avg(one.amount) as wyscout, avg(other.amount) as statsbomb
from measures as one join measures as other using (real_match_id, team_name, measure)
where one.provider = 'wyscout' and other.provider = 'statsbomb' group by all order by r desc;
