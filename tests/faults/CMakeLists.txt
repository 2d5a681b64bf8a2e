comarca_test(faults SANITIZED RUNS_PROGRAM LINKS comarca::http comarca::formats_tracks OpenSSL::SSL)
target_sources(test_faults PRIVATE ../http/client.cpp ../http/club.cpp ../http/description.cpp ../http/stand_in.cpp)
