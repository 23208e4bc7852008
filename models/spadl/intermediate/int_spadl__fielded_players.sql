{{ config(meta={'partition_by': 'match_id'}) }}

{% set kick_off = match_moment(1, 0) %}

with

lineups as (

    select listed.*
    from {{ ref('input_lineups') }} as listed
    semi join {{ ref('input_matches') }} as matches
        on listed.match_id = matches.match_id
            and listed.team_id in (matches.home_team_id, matches.away_team_id)

),

events as (

    select * from {{ ref('int_spadl__events_in_play') }}

),

endings as (

    select
        match_id,
        max({{ match_moment('period_id', 'length_seconds') }}) - 60 as last_minute

    from {{ ref('int_spadl__periods') }}
    group by all

),

sightings as (

    select
        match_id,
        team_id,
        player_id,
        change,
        {{ match_moment('period_id', 'time_seconds') }} as moment,
        false as is_red,
        role

    from lineups

    union all

    select
        match_id,
        team_id,
        player_id,
        if(type_name = 'non_action', 'card', 'action') as change,
        {{ match_moment('period_id', 'time_seconds') }} as moment,
        card != 'yellow' as is_red,
        null as role

    from events
    where type_name != 'non_action' or is_red

),

players as (

    select
        match_id,
        team_id,
        player_id,
        bool_or(change = 'start') as is_listed_starter,
        bool_or(change in ('start', 'on', 'off')) as is_listed,
        bool_or(change = 'on') as is_listed_on,
        bool_or(is_red) is true as is_sent_off,
        min(role) as role,
        min(moment) filter (where change in ('on', 'off')) as first_change,
        max(moment) filter (where change in ('on', 'off')) as last_change,
        min(moment) filter (where change = 'action') as first_action,
        max(moment) filter (where change = 'action') as last_action,
        count_if(change = 'action') as actions

    from sightings
    where player_id is not null
    group by match_id, team_id, player_id
    having is_listed or actions > 0
    -- An event may carry the wrong side's player, but he plays for one team.
    qualify row_number() over (
            partition by match_id, player_id order by is_listed desc, actions desc, team_id asc
        ) = 1

),

-- Without a lineup, the first eleven to act are taken to have started.
started as (

    select
        players.*,
        endings.last_minute,
        not bool_or(players.is_listed_starter) over side as is_estimated,
        if(is_estimated, not players.is_listed_on, players.is_listed_starter) as may_have_started

    from players
    inner join endings on players.match_id = endings.match_id
    window side as (partition by players.match_id, players.team_id)

),

-- "On" and "off" are sometimes swapped, but a starter can only leave and a substitute must first
-- come on. Acting proves that a player was on, whatever the lineup says.
spells as (

    select
        *,
        may_have_started and 11 >= row_number() over (
            partition by match_id, team_id, may_have_started
            order by first_action, player_id
        ) as is_starter,
        case
            when may_have_started then null
            when is_listed_on or first_change < last_change then first_change
            when coalesce(first_action >= first_change - 60, true) then first_change
        end as listed_on,
        if(listed_on is null, first_change, nullif(last_change, listed_on)) as listed_off,
        if(is_starter, {{ kick_off }}, least(listed_on, first_action, last_minute))
            as entered,
        -- A few actions under an id that no lineup has are slips, and show no time on the pitch.
        if(is_listed or is_estimated or actions > 3, coalesce(last_action, entered), entered)
            as last_seen

    from started

),

numbered as (

    select
        *,
        11 - count_if(is_starter) over (partition by match_id, team_id) as vacancies,
        row_number() over (partition by match_id, team_id, listed_on order by player_id) as nth_on,
        row_number() over (partition by match_id, team_id, listed_off order by player_id) as nth_off

    from spells

),

listed_pairs as (

    select
        entrant.match_id,
        entrant.player_id as entrant_id,
        leaver.player_id as leaver_id,
        greatest(entrant.entered, leaver.entered) as moment

    from numbered as entrant
    inner join numbered as leaver
        on entrant.match_id = leaver.match_id
            and entrant.team_id = leaver.team_id
            and entrant.listed_on = leaver.listed_off
            and entrant.nth_on = leaver.nth_off

),

unpaired as (

    select
        numbered.*,
        not numbered.is_starter and entrances.moment is null as lacks_leaver,
        exits.moment is null as is_free

    from numbered
    left join listed_pairs as entrances
        on numbered.match_id = entrances.match_id and numbered.player_id = entrances.entrant_id
    left join listed_pairs as exits
        on numbered.match_id = exits.match_id and numbered.player_id = exits.leaver_id

),

other_entrants as (

    select
        *,
        row_number() over (partition by match_id, team_id order by entered, player_id) - vacancies
            as turn

    from unpaired
    where lacks_leaver

),

-- Each other entrant replaced whoever was last seen soonest. A listed exit has a head start.
other_leavers as (

    select
        *,
        row_number() over (
            partition by match_id, team_id
            order by is_sent_off, last_seen - if(listed_off is null, 0, 600), player_id
        ) as turn

    from unpaired
    where is_free

),

pairs as (

    select * from listed_pairs

    union all

    select
        entrant.match_id,
        entrant.player_id as entrant_id,
        leaver.player_id as leaver_id,
        greatest(entrant.entered, leaver.entered) as moment

    from other_entrants as entrant
    inner join other_leavers as leaver
        on entrant.match_id = leaver.match_id
            and entrant.team_id = leaver.team_id
            and entrant.turn = leaver.turn

)

select
    spells.match_id,
    spells.player_id,
    spells.team_id,
    spells.is_starter,
    spells.is_listed or spells.is_estimated as is_in_lineup,
    spells.is_estimated,
    spells.role,
    coalesce(entrances.moment, spells.entered) as on_moment,
    -- A feed may list the exit of a player who was sent off, but nobody replaced him.
    if(spells.is_sent_off and exits.moment is null, null, least(spells.listed_off, exits.moment))
        as replaced_moment
from spells
left join pairs as entrances
    on spells.match_id = entrances.match_id and spells.player_id = entrances.entrant_id
left join pairs as exits on spells.match_id = exits.match_id and spells.player_id = exits.leaver_id
