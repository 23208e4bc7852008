with

inputs as (

    select * from {{ ref('gam_inputs') }}

),

shapes as (

    select * from {{ ref('gam_shapes') }}

),

gam_values as (

    select * from {{ ref('gam_action_values') }}

),

-- This view is published, so it keeps to SQL that DuckDB 1.0 knows: `case`, not `if`.
-- No step looks beyond a match, so a filter on match_id reaches every table.
terms as (

    select distinct
        target,
        fold,
        term,
        meaning,
        first_rank,
        second_rank

    from shapes

),

-- Each action appears twice: as the state it leads to, and as the one before the next action.
-- Only a select straight from the inputs lets a filter on action_id reach them.
states as (

    {% for target, moment, shift in [
        ('scores', 'after', 0), ('concedes', 'after', 0),
        ('scores', 'before', 1), ('concedes', 'before', 1),
    ] %}
        select
            match_id,
            action_id + {{ shift }} as action_id,
            fold,
            '{{ moment }}' as moment,
            '{{ target }}' as target,
            [
                {% for rank in range(1, 11) %}{{ target }}_{{ rank }},
                {% endfor %}
            ] as by_rank
        from inputs
        {{ 'union all' if not loop.last }}
    {% endfor %}

),

read_off as (

    select
        states.match_id,
        states.action_id,
        states.moment,
        terms.*,
        states.by_rank[terms.first_rank]::double as first_value,
        states.by_rank[terms.second_rank]::double as second_value

    from states
    inner join terms on states.target = terms.target and states.fold = terms.fold

),

-- A category that training never saw has no bin, and contributes nothing.
looked_up as (

    select
        read_off.match_id,
        read_off.action_id,
        read_off.target,
        read_off.term,
        read_off.meaning,
        max(read_off.first_value) filter (where read_off.moment = 'after') as feature_value,
        max(read_off.second_value) filter (where read_off.moment = 'after') as second_feature_value,
        max(shapes.label) filter (where read_off.moment = 'after') as label,
        coalesce(max(shapes.score) filter (where read_off.moment = 'after'), 0) as contribution,
        coalesce(max(shapes.score) filter (where read_off.moment = 'before'), 0) as previous

    from read_off
    left join shapes
        on read_off.target = shapes.target
            and read_off.fold = shapes.fold
            and read_off.term = shapes.term
            -- Plain comparisons, or DuckDB 1.0 tries every pair of rows.
            and (read_off.first_value is null) = (shapes.first_from is null)
            and coalesce(read_off.first_value, 0) >= coalesce(shapes.first_from, 0)
            and coalesce(read_off.first_value, 0) < coalesce(shapes.first_below, 1)
            and (read_off.second_value is null) = (shapes.second_from is null)
            and coalesce(read_off.second_value, 0) >= coalesce(shapes.second_from, 0)
            and coalesce(read_off.second_value, 0) < coalesce(shapes.second_below, 1)
    group by all

),

-- After a team-mate's action, terms are measured from that state. After a turnover or at a
-- restart they are measured from the average state, and one more row bridges to it.
compared as (

    select
        looked_up.*,
        gam_values.follows,
        case when looked_up.target = 'scores' then 1 else -1 end as sign,
        case
            when looked_up.target = 'scores' then gam_values.offensive_value else
                gam_values.defensive_value
        end
            as target_value,
        case
            when gam_values.follows = 'own_team' then looked_up.previous
            when looked_up.term = 'intercept' then looked_up.contribution
            else 0
        end as baseline

    from looked_up
    inner join gam_values
        on looked_up.match_id = gam_values.match_id and looked_up.action_id = gam_values.action_id

),

totalled as (

    select
        *,
        sum(contribution) over state as log_odds,
        sum(baseline) over state as baseline_log_odds

    from compared
    window state as (partition by match_id, action_id, target)

),

-- The change in probability is shared out in proportion to each term's change in log-odds.
shared as (

    select
        *,
        1 / (1 + exp(-log_odds)) as probability,
        probability - 1 / (1 + exp(-baseline_log_odds)) as change,
        case
            when
                abs(log_odds - baseline_log_odds) < 1e-9
                then probability * (1 - probability)
            else change / (log_odds - baseline_log_odds)
        end as slope,
        unnest(
            case
                when term = 'intercept' and follows != 'own_team' then [false, true] else [false]
            end
        ) as is_bridge

    from totalled

)

select
    match_id,
    action_id,
    target,
    case when is_bridge then follows else term end as term,
    case
        when is_bridge then 'from the state before the ' || follows || ' to the average one' else
            meaning
    end
        as meaning,
    feature_value,
    second_feature_value,
    label,
    case when is_bridge then 0 else contribution end as contribution,
    case
        when is_bridge then target_value - sign * change else
            sign * slope * (contribution - baseline)
    end
        as value_contribution
from shared
