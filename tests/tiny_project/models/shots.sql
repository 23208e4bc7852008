select * from 'shots.csv'
