{#- A provider's word for how a match stands, as played, awarded, unfinished or scheduled. -#}
{% macro match_status(given) -%}
    case
        when regexp_matches({{ given }}, 'award|walkover|forfeit', 'i') then 'awarded'
        when regexp_matches({{ given }}, 'suspend|abandon|interrupt|void|cancel|playing|live|half', 'i')
            then 'unfinished'
        when regexp_matches({{ given }}, 'fixture|postpon|schedul|prematch', 'i') then 'scheduled'
        else 'played'
    end
{%- endmacro %}


{#- One record of each match. A result overtakes a fixture, but two results must agree. -#}
{% macro one_record_per_match(records, more_facts={}) -%}
    {%- set facts = {
        'season': 'season_id',
        'competition': 'competition_id',
        'teams': 'least(home_team_id || away_team_id, away_team_id || home_team_id)',
        'home team': 'if(has_result, home_team_id, null)',
        'date': 'if(has_result, kickoff_at::date, null)',
        'score': "if(has_result, official_home_goals || '-' || official_away_goals, null)",
    } -%}
    {%- do facts.update(more_facts) -%}
    select * exclude (has_result)
    from (
        select *, status in ('played', 'awarded') and official_home_goals is not null as has_result
        from {{ records }}
    ) as records
    window copies as (partition by match_id)
    qualify
        {%- for name, fact in facts.items() %}
        {{ records_agree(name, fact, 'over copies') }} and
        {%- endfor %}
        1 = row_number() over (
            partition by match_id
            order by has_result desc, status = 'scheduled', kickoff_at desc, length(records::varchar) desc, records desc
        )
{%- endmacro %}


{% macro records_agree(name, fact, over='') -%}
    {{ refuse_if(
        'min(%s) %s != max(%s) %s' % (fact, over, fact, over),
        '{} and {} both list match {}, but differ on its ' ~ name ~ '. Keep only the right record or, if they are two matches, give each an id of its own.',
        'arg_min(file, %s) %s' % (fact, over), 'arg_max(file, %s) %s' % (fact, over), 'match_id'
    ) }}
{%- endmacro %}
