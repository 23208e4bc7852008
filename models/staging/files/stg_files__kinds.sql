{% set rows = [] %}
{% for source in providers() + other_sources() %}
    {% for folder in source.folders %}
        {% for kind in source.kinds %}
            {% do rows.append([folder, source.suffixes, source.get('unused', '')] + kind) %}
        {% endfor %}
    {% endfor %}
{% endfor %}

select kinds.* from (
    values
    {% for row in rows %}
        ({{ loop.index }}, {{ as_literals(row)[1:-1] }}){{ ',' if not loop.last }}
    {% endfor %}
) as kinds (precedence, source, suffixes, unused, kind, fields, path)
