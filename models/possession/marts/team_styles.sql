{% set fewest_ranked = 4 %}

with

stats as (

    select * from {{ ref('team_match_stats') }}
    where is_primary

),

seasons as (

    select
        team_id,
        team_name,
        competition_id,
        competition_name,
        season_id,
        season_name,
        count(*)::integer as matches,
        {{ exact_avg('possession_share') }} as possession_share,
        {{ exact_avg('field_tilt') }} as field_tilt,
        sum(ppda_passes) / nullif(sum(ppda_actions), 0) as ppda,
        sum(ppda_passes_against) / nullif(sum(ppda_actions_against), 0) as ppda_against,
        {% for measure in team_measures() %}
            {{ exact_avg(measure) }} as {{ measure }},
            {{ exact_avg(measure ~ '_against') }} as {{ measure }}_against,
        {% endfor %}

    from stats
    group by all

),

-- In one club's files, each rival shows only how it played against that club.
eligible as (

    select
        *,
        matches >= max(matches) over (partition by competition_id, season_id) / 3 as is_well_seen

    from seasons

),

leagues as (

    select
        *,
        is_well_seen and count(*) over peers >= {{ fewest_ranked }} as is_ranked,
        if(is_ranked, count(*) over peers, null)::integer as ranked_teams

    from eligible
    window peers as (partition by competition_id, season_id, is_well_seen)

)

select
    * exclude (is_well_seen, is_ranked),
    {% for measure in ['possession_share', 'field_tilt', 'ppda_against'] + team_measures() %}
        if(is_ranked, rank() over (peers order by {{ measure }} desc), null)::integer
            as {{ measure }}_rank,
    {% endfor %}
    {% for measure in team_measures() %}
        if(is_ranked, rank() over (peers order by {{ measure }}_against asc), null)::integer
            as {{ measure }}_against_rank,
    {% endfor %}
    if(is_ranked, rank() over (peers order by ppda asc), null)::integer as ppda_rank
from leagues
window peers as (partition by competition_id, season_id, is_ranked)
