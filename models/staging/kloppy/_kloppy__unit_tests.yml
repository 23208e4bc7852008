unit_tests:
  - name: kinds_and_qualifiers_give_the_type_and_result
    model: int_kloppy__events
    description: The own goal is placed as the side that gains it would see it.
    given:
      - input: ref('stg_kloppy__events')
        format: sql
        rows: |
          select *, 'm' as match_id, 'f' as file, 'e' as event_id, 1 as period_id,
              0 as time_seconds, 't' as team_id, 'p' as player_id, 'known' as name, null as card,
              34 as start_y, 95 as end_x, 34 as end_y
          from (values
              (1, 'PASS', 'COMPLETE', ['CORNER_KICK', 'HIGH_PASS'], 105),
              (2, 'PASS', 'OFFSIDE', ['CROSS'], 80),
              (3, 'SHOT', 'GOAL', ['PENALTY'], 94),
              (4, 'SHOT', 'OWN_GOAL', [], 100),
              (5, 'DUEL', 'LOST', ['GROUND'], 30),
              (6, 'DUEL', 'WON', ['AERIAL'], 30)
          ) as events (file_position, kind, result, qualifiers, start_x)
    expect:
      format: csv
      rows: |
        file_position,type_name,result_name,is_goal,start_x
        1,corner_crossed,success,false,105
        2,cross,offside,false,80
        3,shot_penalty,success,true,94
        4,bad_touch,owngoal,false,5
        5,tackle,fail,false,30
        6,non_action,success,false,30

  - name: a_feed_says_how_its_match_stands
    model: int_kloppy__matches
    given:
      - input: ref('base_kloppy__matches')
        format: csv
        rows: |
          match_id,format,status
          league,Domestic league,Played
          cup,Domestic cup,Awarded
          unknown,,Abandoned
    expect:
      format: csv
      rows: |
        match_id,is_league,status
        league,true,played
        cup,false,awarded
        unknown,,unfinished
