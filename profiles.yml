pitchhouse:
  target: local
  outputs:
    local:
      type: duckdb
      # dbt works in this file. Users open pitchhouse.duckdb, which is published beside it.
      path: "{{ env_var('PITCHHOUSE_WAREHOUSE', 'warehouse') }}/build.duckdb"
      threads: 2
      config_options:
        memory_limit: "{{ env_var('PITCHHOUSE_MEMORY', '2GB') }}"
        # Each checkpoint rewrites the row groups that a new match touched.
        checkpoint_threshold: 256MB
      plugins:
        - module: pitchhouse.dbt_plugin
