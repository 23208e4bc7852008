{{ find_lookalikes(ref('stg_spi__matches')) }}
