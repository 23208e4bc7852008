{{ config(meta={'partition_by': 'match_id'}) }}

with

passes as (

    select * from {{ ref('int_possession__counted_actions') }}
    where player_id is not null and receiver_id is not null

),

appearances as (

    select * from {{ ref('appearances') }}

),

links as (

    select
        match_id,
        team_id,
        team_name,
        player_id as passer_id,
        receiver_id,
        count(*)::integer as passes,
        {{ exact_sum('vaep_value') }} as vaep_value,
        count_if(restart_kind is null) as open_passes,
        {% for point in ['start_x', 'start_y', 'end_x', 'end_y'] %}
            {{ exact_sum('if(restart_kind is null, ' ~ point ~ ', 0)') }} as total_{{ point }},
        {% endfor %}

    from passes
    group by all

),

ends as (

    select
        match_id,
        open_passes,
        unnest([passer_id, receiver_id]) as player_id,
        unnest([total_start_x, total_end_x]) as total_x,
        unnest([total_start_y, total_end_y]) as total_y

    from links

),

-- A player has one place in the network: where he gave and took passes in open play.
places as (

    select
        ends.match_id,
        ends.player_id,
        appearances.player_name,
        ({{ exact_sum('ends.total_x') }} / nullif(sum(ends.open_passes), 0))::float as x,
        ({{ exact_sum('ends.total_y') }} / nullif(sum(ends.open_passes), 0))::float as y

    from ends
    left join appearances
        on ends.match_id = appearances.match_id and ends.player_id = appearances.player_id
    group by all

)

select
    links.match_id,
    links.team_id,
    links.team_name,
    links.passer_id,
    passers.player_name as passer_name,
    links.receiver_id,
    receivers.player_name as receiver_name,
    links.passes,
    links.vaep_value,
    passers.x as passer_x,
    passers.y as passer_y,
    receivers.x as receiver_x,
    receivers.y as receiver_y
from links
inner join places as passers
    on links.match_id = passers.match_id and links.passer_id = passers.player_id
inner join places as receivers
    on links.match_id = receivers.match_id and links.receiver_id = receivers.player_id
