unit_tests:
  - name: copies_of_a_match_are_linked_by_date_teams_and_score
    model: int_training__match_links
    description: >
      b:1 is a:1 with the sides swapped, a day later and one name spelled otherwise. b:2 has
      another score. w:1 is the women's side of a club, with the men's score by chance.
    given:
      - input: ref('int_training__named_matches')
        format: csv
        rows: |
          match_id,provider,season,match_date,home_name,away_name,home_goals,away_goals
          a:1,a,a,2020-06-01,nordland,republic of sud,2,1
          a:3,a,a,2020-06-08,nordland,westmark,0,3
          b:1,b,b,2020-06-02,sudia,nordland,1,2
          b:2,b,b,2020-06-01,nordland,sudia,0,0
          b:3,b,b,2020-06-08,nordland,westmarck,0,3
          w:1,w,w,2020-06-09,nordland,ostia,0,3
    expect:
      format: csv
      rows: |
        match_id,real_match_id
        a:1,b:1
        a:3,b:3
        b:1,b:1
        b:2,b:2
        b:3,b:3
        w:1,w:1

  - name: named_test_matches_never_train
    model: int_training__candidates
    description: Nor does the copy of one from another provider.
    overrides:
      vars:
        train_competitions: [L]
        train_seasons: []
        test_competitions: []
        test_seasons: [new]
    given:
      - input: ref('int_spadl__matches')
        format: csv
        rows: |
          match_id,competition_id,season_id
          m,L,old
          n,L,new
          o,C,old
          copy,L,old
      - input: ref('int_training__match_links')
        format: csv
        rows: |
          match_id,real_match_id
          m,m
          n,n
          o,o
          copy,n
    expect:
      format: csv
      rows: |
        match_id,is_eligible,is_named_test
        m,true,false
        copy,false,true
        n,false,true
        o,false,false

  - name: no_match_is_valued_by_a_model_that_trained_on_it_or_its_copy
    model: int_training__folds
    description: b:1 is a copy of a:9, which only the starter models saw. No model trained on b:2.
    given:
      - input: ref('int_training__candidates')
        rows: [{match_id: "a:1"}, {match_id: "b:1"}, {match_id: "b:2"}]
      - input: ref('int_training__named_matches')
        format: csv
        rows: |
          match_id,provider,match_date,home_name,away_name
          b:1,b,2020-06-01,nordland,sudia
      - input: ref('training_matches')
        format: csv
        rows: |
          match_id,provider,match_date,home_name,away_name,fold,is_starter
          a:1,a,2020-01-01,east,west,3,false
          a:9,a,2020-06-01,nordland,sudia,7,true
      - input: ref('model_version')
        rows: [{folds: 9, model_folds: 10}]
    expect:
      format: csv
      rows: |
        match_id,is_training,fold
        a:1,true,3
        b:1,false,7
        b:2,false,9

  - name: the_cap_on_training_matches_spares_a_small_provider
    model: int_training__drawn_matches
    overrides:
      macros:
        setting: 2
    given:
      - input: ref('int_training__candidates')
        format: csv
        rows: |
          match_id,real_match_id,provider,provider_number,is_eligible
          a:1,a:1,a,1,true
          a:2,a:2,a,1,true
          a:3,a:3,a,1,true
          b:1,b:1,b,2,true
          c:1,c:1,c,3,false
      - input: ref('int_training__named_matches')
        rows: []
      - input: ref('int_training__starter_matches')
        rows: []
      - input: ref('int_training__plan')
        rows: []
    expect:
      rows: [{provider_number: 1}, {provider_number: 2}]

  - name: a_public_match_and_its_copies_train_in_the_fold_that_the_starter_gave_it
    model: int_training__drawn_matches
    description: sb:7 is a copy by its date and teams, and csv:2 by its id.
    given:
      - input: ref('int_training__candidates')
        format: csv
        rows: |
          match_id,real_match_id,provider,is_eligible
          sb:7,sb:7,sb,true
          csv:2,csv:2,csv,true
      - input: ref('int_training__named_matches')
        format: csv
        rows: |
          match_id,provider,match_date,home_name,away_name
          sb:7,sb,2018-06-01,nordland,sudia
          csv:2,csv,,,
      - input: ref('int_training__starter_matches')
        format: csv
        rows: |
          match_id,provider,match_date,home_name,away_name,fold,starter
          wy:1,wy,2018-06-01,nordland,sudia,40,s
          wy:2,wy,2018-06-02,east,west,41,s
      - input: ref('int_training__plan')
        rows: [{starter: s}]
    expect:
      rows: [{match_id: "sb:7", fold: 40}, {match_id: "csv:2", fold: 41}]
