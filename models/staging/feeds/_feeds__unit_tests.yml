unit_tests:
  - name: opta_codes_and_qualifiers_give_the_type_and_result
    model: int_feeds__opta_events
    description: Of the two who retire, the first returns.
    given:
      - input: ref('stg_feeds__events')
        format: sql
        rows: |
          select listed_position, code, outcome, player_id,
              map(qualifiers::varchar[], qualifiers::varchar[]) as marks,
              'opta' as family, 'm' as match_id, 'f' as file, 'e' as event_id, 't' as team_id,
              2 as period_code, 46 as clock_minute, listed_position as clock_second,
              null::double as stamp_seconds, 50 as x, 50 as y
          from (values
              (1, '41', '0', 'a', []), (2, '53', '1', 'a', []), (3, '10', '1', 'a', [94]),
              (4, '4', '1', 'a', []), (5, '16', '1', 'a', [28]), (6, '83', '0', 'a', []),
              (7, '20', '1', 'a', []), (8, '21', '1', 'a', []), (9, '20', '1', 'b', [])
          ) as events (listed_position, code, outcome, player_id, qualifiers)
      - &event_types
        input: ref('feed_event_types')
        format: sql
        rows: select * from feed_event_types
      - input: ref('period_rules')
        format: sql
        rows: select * from period_rules
    expect:
      format: csv
      rows: |
        time_seconds,provider_type,usual_type,given_result,change
        61,Punch,keeper_punch,fail,
        62,Cross not claimed,keeper_claim,fail,
        63,Save,interception,,
        64,Foul,non_action,success,
        65,Goal,bad_touch,owngoal,
        66,Attempted tackle,non_action,fail,
        67,Player retired,non_action,success,
        68,Player returns,non_action,success,
        69,Player retired,non_action,success,off

  - name: kloppy_events_face_the_way_that_their_shots_do
    model: int_feeds__kloppy_events
    description: The half is turned round, and its clock restarted.
    given:
      - input: ref('stg_feeds__events')
        format: sql
        rows: |
          select listed_position, code, outcome, x, map(qualifiers, qualifiers) as marks,
              'kloppy' as family, 'metrica' as provider, 'm' as match_id, 'f' as file,
              'e' as event_id, 't' as team_id, 'p' as player_id, 2 as period_code,
              2800 + listed_position as clock_second, 0.5 as y
          from (values
              (1, 'PASS', null, 0, ['CORNER_KICK']),
              (2, 'DUEL', 'WON', 0.2, ['AERIAL']),
              (3, 'SHOT', null, 0.2, [])
          ) as events (listed_position, code, outcome, x, qualifiers)
      - *event_types
    expect:
      format: csv
      rows: |
        time_seconds,usual_type,restart,given_result,start_x
        0,pass,corner,fail,105
        1,non_action,,success,84
        2,shot,,fail,84

  - name: the_last_word_on_a_match_counts_and_other_records_fill_its_gaps
    model: int_feeds__matches
    given:
      - input: ref('stg_feeds__records')
        format: csv
        rows: |
          match_id,file,home_team_id,status,home_goals,away_goals,kickoff,time_zone
          over,a,A,Playing,1,0,2030-08-01T15:00:00,Europe/London
          over,b,A,Played,2,0,,
          stopped,c,A,,1,0,20300801T150000+0200,Europe/London
      - input: ref('int_feeds__events_classified')
        format: csv
        rows: |
          match_id,provider_type
          stopped,Early end
    expect:
      format: csv
      rows: |
        match_id,status,official_home_goals,kickoff_at
        over,played,2,2030-08-01 14:00:00
        stopped,unfinished,1,2030-08-01 13:00:00
