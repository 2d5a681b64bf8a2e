comarca_benchmark(tracks test_support track_samples pugixml::pugixml)
