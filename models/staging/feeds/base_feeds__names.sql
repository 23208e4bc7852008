{{ config(meta={'partition_by': 'file'}) }}

-- Impect's lineups hold ids alone, and the names come as lists of their own.
{% for kind, name in [('players', 'commonname'), ('teams', 'name')] %}
    select
        file,
        '{{ kind }}' as kind,
        'impect:' || id as id,
        {{ name }} as name
    from {{ read_json_files('impect', kind, {'id': 'varchar', name: 'varchar'}) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
