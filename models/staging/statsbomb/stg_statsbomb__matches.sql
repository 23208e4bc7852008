{{ one_record_per_match(ref('base_statsbomb__matches')) }}
