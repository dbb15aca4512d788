// The systems by which enemies take turns. Each hero has a few tokens, and an enemy needs one to
// begin an attack on that hero. It also waits until its blows would land well apart from those that
// are under way, so that each can be parried.
#ifndef KIRIMAI_GAME_SYSTEMS_TOKENS_H
#define KIRIMAI_GAME_SYSTEMS_TOKENS_H

#include "game/resources.h"

// Drops each enemy's blow that comes too soon after the last on that hero. The forecast keeps that
// rare, but a hero can always run into one. Follows hits_in_order.
void hits_without_flurries(Hits *hits, const Respite *respite, const Inputs *inputs,
                           const Rules *rules);
// Counts down, and starts again at each blow. Follows hits_without_flurries.
void respite_from_hits(Respite *respite, const Hits *hits, const Inputs *inputs,
                       const Rules *rules);

// Spreads the enemies over the heroes, and keeps each holder to the hero whose token it has.
// Follows target_from_hostiles.
void target_from_claims(MoveTargets *targets, const Claims *claims, const Positions *positions,
                        const FallenHeroes *fallen, const Kinds *kinds, const Seats *seats,
                        const Dice *dice);

// Moves each claim to the hero who is now the target. Follows target_from_claims.
void claim_from_target(Claims *claims, const MoveTargets *targets, const Inputs *inputs);
// Notes who is rested, and near enough to use a token. Follows route_from_target.
void claim_from_reach(Claims *claims, const MoveTargets *targets, const Routes *routes,
                      const Tactics *tactics, const Positions *positions, const Healths *healths,
                      const Kinds *kinds, const Rules *rules);
// Takes back the token of one who has struck, is staggered, or makes no use of it. Follows
// claim_from_reach.
void claim_from_animation(Claims *claims, const Animators *animators, const Kinds *kinds,
                          const Rules *rules);
// Takes back the token of one who hurts by touch, once it has touched.
void claim_from_hits(Claims *claims, const Hits *hits, const Inputs *inputs);
// Gives a free token of each hero to whoever has waited longest. Follows all that take them back.
void claim_from_tokens(Claims *claims, const Wave *wave, const Rules *rules);
// Holds back one who hurts by touch while it has no token, or would arrive too near to a blow.
// Follows claim_from_tokens and the forecast.
void claim_from_forecast(Claims *claims, const Forecast *forecast, const Respite *respite,
                         const MoveTargets *targets, const Positions *positions, const Kinds *kinds,
                         const Rules *rules);

// Begins it with the attacks that are being made. Follows claim_from_animation.
void forecast_from_animation(Forecast *forecast, const Claims *claims, const Animators *animators,
                             const Positions *positions, const Kinds *kinds, const Seats *seats,
                             const Rules *rules);
// Adds each shot that flies at a hero. Follows forecast_from_animation.
void forecast_from_shots(Forecast *forecast, const Shots *shots, const Positions *positions,
                         const Directions *directions, const Teams *teams, const Kinds *kinds,
                         const Seats *seats, const Rules *rules);
// Adds each blast that is announced under a hero. Follows forecast_from_animation.
void forecast_from_pending_spawns(Forecast *forecast, const PendingSpawns *pending_spawns,
                                  const Lifetimes *lifetimes, const CharacterViews *views,
                                  const Positions *positions, const Teams *teams,
                                  const Seats *seats, const Rules *rules);

// Puts off each attack whose turn has not come. Follows tactic_from_target.
void tactic_from_claims(Tactics *tactics, const Claims *claims, const Forecast *forecast,
                        const Respite *respite, const Positions *positions, const Kinds *kinds,
                        const Seats *seats, const Rules *rules);

#endif
