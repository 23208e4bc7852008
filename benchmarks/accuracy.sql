-- Models, on Serie A, on all leagues, and by provider
select
    test_set, target, model, subset, nbs, auroc, rps, ece,
    predicted_rate / observed_rate as predicted_over_observed
from model_metrics
where test_set in ('wyscout:524', 'leagues', 'wyscout', 'statsbomb') and feature_set != 'decision'
order by all;

-- Pressure at level scores, by quarter-hour
select
    period_id,
    least(floor(time_seconds / 900), 2) as quarter_hour,
    avg(leverage) as leverage,
    avg(tightness) as tightness
from int_match_state__action_contexts
inner join int_pressure__actions using (match_id, action_id)
where home_goals = away_goals and period_id <= 2
group by all
order by all;

-- Rank correlation with FiveThirtyEight's importance, by how the Europa League enters
with definitions as (
    unpivot (
        select
            competition_id = 'wyscout:524' as is_serie_a,
            spi_importance,
            own_importance as left_out,
            greatest(own_importance, 100 * europe) as europa_or_better,
            greatest(own_importance, 100 * abs(europe - champions_league)) as as_a_band
        from int_season__stakes
        inner join match_importance using (match_id, team_id)
        inner join fixtures using (match_id)
        where spi_importance is not null
    ) on left_out, europa_or_better, as_a_band into name definition value ours
),
ranks as (
    select
        definition,
        is_serie_a,
        rank() over (alike order by ours) + count(*) over (partition by definition, is_serie_a, ours) / 2 as ours,
        rank() over (alike order by spi_importance)
        + count(*) over (partition by definition, is_serie_a, spi_importance) / 2 as theirs
    from definitions
    window alike as (partition by definition, is_serie_a)
)
select definition, is_serie_a, corr(ours, theirs) as correlation from ranks group by all order by all;

-- Reliability
select * from reliability
where metric in ('stable_per_90', 'vaep_per_90', 'decision_per_90', 'finishing_per_90', 'xt_per_90', 'raw_gap')
order by metric, pressure_method;

-- Team VAEP in a match, between two providers' copies of it
with totals as (
    select
        real_match_id,
        provider,
        if(team_id = home_team_id, home_team_name, away_team_name) as team_name,
        if(team_id = home_team_id, away_team_name, home_team_name) as opponent_name,
        sum(vaep_value) as vaep,
        sum(if(family = 'shooting', decision_value, vaep_value)) as without_finishing
    from int_players__match_totals
    inner join matches using (match_id)
    group by all
)
select
    count(*) as team_matches,
    corr(one.vaep, other.vaep) as correlation,
    corr(one.without_finishing, other.without_finishing) as without_finishing
from totals as one
inner join totals as other
    on one.real_match_id = other.real_match_id and one.provider < other.provider
        and (one.team_name = other.team_name or one.opponent_name = other.opponent_name);
