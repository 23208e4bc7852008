{#- Says whether `id` must be rebuilt whole, and lists its out-of-date parts in `stale_parts`. -#}
{% macro plan_work(id, code, parent_ids, key=none, from_scratch=false, reads_rows=true) %}
    {% set inputs = inputs_behind(parent_ids) %}
    {% set tracked = as_literals(inputs.tracked or ['']) %}
    {% set query %}
        set variable keyed = (
            select coalesce(list(model), []) from ledger.models
            where model in {{ tracked }} and '{{ key }}' in column_names
        );
        set variable basis = md5(concat_ws('/', '{{ local_md5(code) }}', version(), (
            select string_agg(model || shape order by model) from ledger.models
            where model in {{ tracked }}
        )
        {%- if reads_rows -%}
            , (
                select sum(hash(hash(model, fingerprint))) from ledger.fingerprints
                where model in {{ tracked }} and model not in getvariable('keyed')
            )
            {%- for relation in inputs.untracked -%}
                , (select sum({{ row_hash() }}) from {{ relation }})
            {%- endfor -%}
        {%- endif -%}
        ));
        set variable is_current = {{ not from_scratch }} and exists (
            from ledger.models where model = '{{ id }}' and basis = getvariable('basis')
        );
        {% if key %}
            {{ list_stale_parts(id, tracked, key) }}
        {% endif %}
    {% endset %}
    {% call statement('plan', fetch_result=true, auto_begin=false) %}
        {{ query }}
        select
            getvariable('is_current') as is_current,
            {{ '(select count(*) from stale_parts)' if key else 0 }} as stale_parts,
            array_to_string(getvariable('keyed'), ' ') as keyed
    {% endcall %}
    {% set is_current, stale_parts, keyed = load_result('plan').data[0] %}
    {% set keyed = (keyed or '').split() %}
    {% do check_locality(id, key, inputs.tracked, keyed) if key %}
    {% set batches = (stale_parts | int / batch_size()) | round(0, 'ceil') | int %}
    {{ return({
        'query': query,
        'key': key,
        'is_current': is_current,
        'is_narrowed': key and (is_current or batches > 1),
        'stale_parts': stale_parts | int,
        'batches': batches if is_current else [batches, 1] | max,
        'keyed_parents': keyed | select('in', parent_ids) | list,
    }) }}
{% endmacro %}


{% macro check_locality(id, key, inputs, keyed) %}
    {% if not keyed %}
        {{ exceptions.raise_compiler_error(id ~ ' is built by ' ~ key ~ ', which no tracked parent has.') }}
    {% endif %}
    {# Such a view mixes parts, so a change in one could leave the others stale. #}
    {% for view in inputs if view not in keyed and graph.nodes[view].config.materialized == 'tracked_view' %}
        {{ exceptions.raise_compiler_error(
            id ~ ' is built by ' ~ key ~ ', but reads the view ' ~ view ~ ', which lacks it. Make that a table.'
        ) }}
    {% endfor %}
{% endmacro %}


{#- A part that its parents no longer hold is listed too, with null inputs. -#}
{% macro list_stale_parts(id, tracked, key) %}
    create or replace temp table stale_parts as
    with
    wanted as (
        select {{ key }} as part, sum(hash(hash(model, fingerprint))) as inputs
        from ledger.fingerprints
        where model in {{ tracked }} and {{ key }} is not null
        group by all
    ),
    built as (
        select part, inputs from ledger.parts where model = '{{ id }}' and getvariable('is_current')
    )
    select part, wanted.inputs, (row_number() over (order by part) - 1) // {{ batch_size() }} as batch
    from wanted
    full join built using (part)
    where wanted.inputs is distinct from built.inputs;
{% endmacro %}


{#- A view holds no rows, so what lies behind it counts as well. -#}
{% macro inputs_behind(ids, found=none) %}
    {% set found = found or {'tracked': [], 'untracked': []} %}
    {% for id in ids if id not in found.tracked %}
        {% set node = graph.nodes.get(id) or graph.sources[id] %}
        {% set kind = node.config.get('materialized') %}
        {% if kind in ['tracked', 'tracked_view'] %}
            {% do found.tracked.append(id) %}
        {% elif node.relation_name %}
            {% do found.untracked.append(node.relation_name) %}
        {% endif %}
        {% if kind in ['tracked_view', 'ephemeral'] %}
            {% do inputs_behind(node.depends_on.nodes, found) %}
        {% endif %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{#- The ledger cannot see a file or a clock change, so what reads one gets no basis, and is never
    up to date. What Python reads is unknown, unless the tag `refs_only` vouches for it. -#}
{% macro distrust_outside_reads() %}
    {% if 'refs_only' not in model.tags %}
        {% set parents = [] %}
        {% for id in model.depends_on.nodes %}
            {% do parents.append((graph.nodes.get(id) or graph.sources[id]).relation_name or '') %}
        {% endfor %}
        set variable basis = if(
            {{ 'true' if model.language == 'python' else
                'reads_outside(' ~ as_literal(compiled_code) ~ ', [' ~ as_literals(parents)[1:-1] ~ '])' }},
            null,
            getvariable('basis')
        );
    {% endif %}
{% endmacro %}
