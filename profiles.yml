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
        # Lets files be read side by side. Whatever needs an order asks for it.
        preserve_insertion_order: false
      plugins:
        - module: pitchhouse.dbt_plugin
