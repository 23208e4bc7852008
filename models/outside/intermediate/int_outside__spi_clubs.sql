with

linked as (

    {{ link_clubs(
        ref('stg_spi__matches'), ref('int_outside__spi_lookalikes'),
        ref('base_spi__club_overrides'), 'spi_name'
    ) }}

)

select * rename (outside_name as spi_name) from linked
